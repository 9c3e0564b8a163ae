# Three images, for Linux on x86-64. From the project's folder:
#   docker build -f deploy/Dockerfile --target site|worker|gpu-worker .
# Each installs what `npm start` would, with the same launcher.

FROM mambaorg/micromamba:2 AS micromamba

FROM node:24-bookworm-slim AS base
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates tini libgomp1 libgl1 libglib2.0-0 \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /app /data /models /toolchain
COPY --from=micromamba /bin/micromamba /usr/local/bin/
ENV SPLAT_FIGHTER_CACHE=/toolchain SPLAT_FIGHTER_DATA=/data HF_HOME=/models
USER node
WORKDIR /app
COPY --chown=node:node . .
# Killed stages leave orphans, which tini reaps.
ENTRYPOINT ["tini", "--", "node", "/app/cli/launcher/main.js"]

FROM base AS site
RUN node cli/launcher/main.js install --only site && rm -rf /toolchain/downloads ~/.npm
ENV PORT=3000
EXPOSE 3000
HEALTHCHECK --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((it) => process.exit(it.ok ? 0 : 1))"]
CMD ["start", "--only", "site", "--host", "0.0.0.0"]

FROM base AS worker
RUN node cli/launcher/main.js install --only worker && rm -rf /toolchain/downloads ~/.npm
CMD ["start", "--only", "worker"]

FROM base AS gpu-worker
RUN node cli/launcher/main.js install --only gpu-worker && rm -rf /toolchain/downloads ~/.npm
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
CMD ["start", "--only", "gpu-worker"]
