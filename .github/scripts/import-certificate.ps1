# Puts a certificate (CERTIFICATE: a .pfx in base64) in the user's store, and names it to later steps.
$ErrorActionPreference = 'Stop'

$file = "$env:RUNNER_TEMP\certificate.pfx"
[IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
$password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
$certificate = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
    Where-Object HasPrivateKey | Select-Object -First 1
Remove-Item $file
Add-Content $env:GITHUB_ENV "WINDOWS_CERTIFICATE_THUMBPRINT=$($certificate.Thumbprint)"

$signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
Add-Content $env:GITHUB_PATH $signtool.DirectoryName
