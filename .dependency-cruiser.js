/** Which folder may import which. Each may also import itself, and all but the sim `contracts`. */
const HEADLESS_GAME = ['sim', 'content', 'cpu', 'replay', 'modes', 'net', 'match', 'edit'].map(
  (part) => `game/${part}`,
);

const MAY_IMPORT = {
  app: ['components', 'server'],
  components: ['game/client', 'game/editor', 'game/content'],
  'game/content': ['game/sim'],
  'game/cpu': ['game/sim', 'game/content'],
  'game/replay': ['game/sim', 'game/content'],
  'game/modes': ['game/sim', 'game/content', 'game/cpu'],
  'game/net': [],
  'game/match': HEADLESS_GAME,
  // Of the sim, only its vocabulary: never its state or its rules.
  'game/view': ['game/content', 'game/sim/(poses|snapshot).ts'],
  'game/audio': ['game/content/pose-facts.ts', 'game/sim/(poses|snapshot).ts'],
  'game/input': ['game/content', 'game/sim/input.ts'],
  'game/edit': ['game/sim', 'game/content'],
  'game/client': ['game'],
  'game/editor': ['game'],
  contracts: [],
  server: HEADLESS_GAME,
  workflows: [],
  activities: ['server'],
  cli: ['server'],
};

const PROJECT = '^(activities|app|cli|components|contracts|game|server|tests|tools|workflows)/';

/** @param {string} name @param {object} from @param {object} to */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `imports-of-${folder}`,
        { path: `^${folder}/` },
        { path: PROJECT, pathNot: `^(${[folder, 'contracts', ...allowed].join('|')})(/|$)` },
      ),
    ),
    rule('the-sim-imports-nothing', { path: '^game/sim/' }, { pathNot: '^game/sim/' }),
    rule('the-game-has-no-react', { path: '^game/' }, { path: 'node_modules/(react|next)' }),
    rule(
      'the-launcher-has-no-dependencies',
      { path: '^cli/launcher/' },
      { pathNot: '^cli/launcher/', dependencyTypesNot: ['core'] },
    ),
    rule(
      'only-the-server-touches-prisma',
      { pathNot: '^server/' },
      { path: '^server/generated/|node_modules/(@prisma|pg)/' },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-missing-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^server/generated/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
