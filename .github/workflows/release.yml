name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against the version
        run: |
          version=$(python3 -c 'import game; print(game.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version is $version."
            exit 1
          fi

  tests:
    needs: version
    uses: ./.github/workflows/tests.yml

  build:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only on a glibc as new as the one that it was made on.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: ubuntu-24.04-arm, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      UV_PYTHON: "3.11"
    steps:
      # The container runs as root, and has neither git nor the libraries that Python links to.
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          export DEBIAN_FRONTEND=noninteractive
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates git xauth xvfb \
            libexpat1 libffi8 libreadline8 libsqlite3-0 libssl3
          # The runner's own Pythons need a newer glibc. With an empty folder for its tools,
          # setup-python fetches one that was built for the container's system.
          mkdir /opt/tools
          {
            echo AGENT_TOOLSDIRECTORY=/opt/tools
            echo DEBIAN_FRONTEND=noninteractive
            echo LANG=C.UTF-8
          } >>"$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv

      - name: Prepare Windows
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Prepare signing on Windows
        if: runner.os == 'Windows'
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        shell: pwsh
        run: if ($env:SETUP) { Invoke-Expression $env:SETUP }
      - name: Prepare macOS
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: if [ -n "$CERTIFICATE" ]; then .github/scripts/import-certificate.sh; fi

      - name: Build, sign and take checksums
        env:
          WINDOWS_SIGN_COMMAND: ${{ runner.os == 'Windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}
        run: uv run --locked --no-dev --group build python -m installers

      - name: Install and start on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes ./dist/*.deb
          data=$HOME/.local/share/down-to-one
          PATH=$PATH:/usr/games xvfb-run -a .github/scripts/stays-up.sh down-to-one "$data"
          mkdir "$RUNNER_TEMP/portable"
          tar -xf dist/*.tar.gz -C "$RUNNER_TEMP/portable" --strip-components 1
          xvfb-run -a .github/scripts/stays-up.sh "$RUNNER_TEMP/portable/down-to-one" "$data"
          python -m tools.try_serve /usr/games/down-to-one
      - name: Install, start, upgrade and remove on Windows
        if: runner.os == 'Windows'
        run: .github/scripts/try-windows.ps1
      - name: Install and start on macOS
        if: runner.os == 'macOS'
        run: |
          app="/Applications/Down to One.app"
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Down to One.app" "$app"
          hdiutil detach -force "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$app"
          .github/scripts/stays-up.sh "$app/Contents/MacOS/down-to-one" "$HOME/Library/Application Support/down-to-one"
          python -m tools.try_serve "$app/Contents/MacOS/down-to-one"

      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  image:
    needs: [tests, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - name: Start the server as the manual says, until it is healthy
        working-directory: installers/container
        run: |
          cp example.env .env
          docker compose up --build --wait --wait-timeout 120 game
          docker compose exec -T game down-to-one backup --data /var/lib/down-to-one /tmp/tables.backup
          docker compose down --volumes
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      # This puts the name in lower case, and adds the tag "latest" unless the version is a pre-release.
      - uses: docker/metadata-action@v5
        id: names
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=pep440,pattern={{version}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          file: Containerfile
          platforms: linux/amd64,linux/arm64
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
          push: true

  release:
    needs: [tests, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
          fi
