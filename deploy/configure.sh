#!/bin/sh
# Writes what compose.yml needs, with new secrets: .env and private/settings.json.
set -eu
cd "$(dirname "$0")"

fail() {
  echo "$1" >&2
  exit 1
}
matches() { printf '%s\n' "$1" | grep -Eqx "$2"; }

[ $# = 2 ] || fail "Name the site and this machine's public IPv4 address: $0 fight.example 203.0.113.7"
domain=$1 address=$2
matches "$domain" '[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+' || fail "\"$domain\" is no host name like fight.example."
matches "$address" '[0-9]{1,3}(\.[0-9]{1,3}){3}' || fail "\"$address\" is no IPv4 address."
if [ -e .env ] || [ -e private/settings.json ]; then
  fail "$PWD is configured already, and its stores know those secrets. Edit .env and private/settings.json."
fi

secret() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }
turn=$(secret) livekit=$(secret) network=172.29.71.0/24

umask 077
mkdir -p private
cat >private/settings.json <<END
{
  "trustedProxies": ["$network"],
  "online": {
    "stunUrls": ["stun:$domain:3478"],
    "turn": { "urls": ["turn:$domain:3478", "turn:$domain:3478?transport=tcp"], "secret": "$turn" },
    "livekit": { "url": "wss://livekit.$domain", "apiKey": "site", "apiSecret": "$livekit" }
  }
}
END
# The containers' user must read it. Its folder keeps this machine's other users out.
chmod 644 private/settings.json

cat >.env <<END
DOMAIN=$domain
PUBLIC_ADDRESS=$address
AUTH_SECRET=$(secret)
METRICS_TOKEN=$(secret)
POSTGRES_PASSWORD=$(secret)
DATABASE_PASSWORD=$(secret)
TEMPORAL_PASSWORD=$(secret)
S3_SECRET=$(secret)
# These three are in private/settings.json too.
FRONT_NETWORK=$network
TURN_SECRET=$turn
LIVEKIT_SECRET=$livekit
END
echo "Wrote .env and private/settings.json. Next, in $PWD: docker compose up --build --detach"
