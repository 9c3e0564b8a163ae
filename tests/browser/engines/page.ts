/** Plays the logs that it is served, and answers on the page and on Firefox's standard output. */
import { ANSWER, reportOn } from './report.ts';

const answer = await fetch('/logs.json')
  .then((response) => response.json())
  .then(reportOn)
  .catch(String)
  .then((report) => ANSWER + JSON.stringify({ userAgent: navigator.userAgent, report }));
document.body.textContent = answer;
globalThis.dump?.(`\n${answer}\n`);
