# Installs, starts, upgrades and removes the game, then starts the portable one.
$ErrorActionPreference = 'Stop'

$folder = "$env:LOCALAPPDATA\Programs\Down to One"
$data = "$env:LOCALAPPDATA\down-to-one"
$shortcut = "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Down to One.lnk"
$setup = (Get-Item dist\*-setup.exe).FullName

function Invoke-Silently($program) {
    $status = (Start-Process $program /S -Wait -PassThru).ExitCode
    if ($status) { throw "$program ended with $status" }
}

function Assert-StaysUp($program) {
    $game = Start-Process $program -PassThru
    if ($game.WaitForExit(15000)) { throw "The game ended by itself with $($game.ExitCode)" }
    # A crashed game stays up too, showing its box.
    if (Test-Path "$data\logs\*") { throw (Get-Content "$data\logs\*" -Raw) }
    if (-not $game.CloseMainWindow()) { throw 'The game has no window' }
    if (-not $game.WaitForExit(15000) -or $game.ExitCode) { throw 'The game did not close cleanly' }
}

function Assert-Prints($program) {
    $usage = & $program --help
    if ($LASTEXITCODE -or "$usage" -notmatch 'usage: down-to-one') { throw "--help printed: $usage" }
    $result = & $program simulate --rounds 300
    if ($LASTEXITCODE -or ($result | ConvertFrom-Json).rounds -ne 300) { throw "simulate printed: $result" }
    python -m tools.try_serve $program
    if ($LASTEXITCODE) { throw 'serve failed' }
}

Invoke-Silently $setup
Assert-Prints "$folder\down-to-one-console.exe"
Assert-StaysUp (New-Object -ComObject WScript.Shell).CreateShortcut($shortcut).TargetPath

$kept = New-Item "$data\kept.txt", "$folder\kept.txt" -Force
Invoke-Silently $setup
Assert-StaysUp "$folder\down-to-one.exe"
Invoke-Silently "$folder\uninstall.exe"
if ((Test-Path $kept.FullName) -contains $false) { throw "A file of the user's was removed" }
if ($left = Get-ChildItem $folder | Where-Object Name -NE kept.txt) { throw "Left behind: $left" }
if (Test-Path $shortcut) { throw 'The Start menu entry was left behind' }

Expand-Archive (Get-Item dist\*.zip).FullName "$env:RUNNER_TEMP\portable"
Assert-Prints "$env:RUNNER_TEMP\portable\down-to-one\down-to-one-console.exe"
Assert-StaysUp "$env:RUNNER_TEMP\portable\down-to-one\down-to-one.exe"
