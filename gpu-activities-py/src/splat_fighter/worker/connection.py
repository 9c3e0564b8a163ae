"""The connection to Temporal, by the variables that `contracts/deployment.ts` lists."""

import asyncio
import logging
import re
from collections.abc import Mapping
from pathlib import Path

from temporalio.client import Client, TLSConfig
from temporalio.runtime import LogForwardingConfig, LoggingConfig, Runtime, TelemetryConfig

CONNECT_SECONDS = 30.0


def tls_of(variables: Mapping[str, str]) -> TLSConfig | None:
    """A key or a certificate implies TLS, unless `TEMPORAL_TLS` says no: as in `temporal.ts`."""

    def content(name: str) -> bytes | None:
        path = variables.get(f"TEMPORAL_TLS_{name}_PATH")
        return Path(path).read_bytes() if path else None

    tls = TLSConfig(
        server_root_ca_cert=content("SERVER_CA_CERT"),
        domain=variables.get("TEMPORAL_TLS_SERVER_NAME") or None,
        client_cert=content("CLIENT_CERT"),
        client_private_key=content("CLIENT_KEY"),
    )
    if wish := variables.get("TEMPORAL_TLS"):
        return tls if re.fullmatch("1|true|yes|on", wish, re.IGNORECASE) else None
    return tls if variables.get("TEMPORAL_API_KEY") or tls != TLSConfig() else None


async def connect(address: str, variables: Mapping[str, str]) -> Client:
    forwarded = LogForwardingConfig(logging.getLogger("temporalio.core"))
    telemetry = TelemetryConfig(logging=LoggingConfig(LoggingConfig.default.filter, forwarded))
    connecting = Client.connect(
        address,
        namespace=variables.get("TEMPORAL_NAMESPACE") or "default",
        api_key=variables.get("TEMPORAL_API_KEY") or None,
        tls=tls_of(variables) or False,
        runtime=Runtime(telemetry=telemetry),
    )
    return await asyncio.wait_for(connecting, CONNECT_SECONDS)
