#!/usr/bin/env bash
# Puts a Developer ID certificate (CERTIFICATE: a .p12 in base64) in a keychain, and names it to later steps.
set -euo pipefail

keychain=$RUNNER_TEMP/signing.keychain-db
file=$RUNNER_TEMP/certificate.p12
lock=$(uuidgen)
security create-keychain -p "$lock" "$keychain"
security set-keychain-settings -t 7200 "$keychain"
security unlock-keychain -p "$lock" "$keychain"
base64 --decode <<<"$CERTIFICATE" >"$file"
security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
rm "$file"
security set-key-partition-list -S apple-tool:,apple: -k "$lock" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain
identity=$(security find-identity -v -p codesigning "$keychain" | grep -Eo -m 1 '[0-9A-F]{40}')
echo "MACOS_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"

if [ -n "$APPLE_ID" ]; then
    xcrun notarytool store-credentials notary \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    echo "MACOS_NOTARY_PROFILE=notary" >>"$GITHUB_ENV"
fi
