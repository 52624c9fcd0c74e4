<#
.SYNOPSIS
Installs porthole on Windows, and adds it to the user's PATH.
.PARAMETER Release
The address or folder that holds a release's files. The default is $env:PORTHOLE_RELEASE_URL.
.PARAMETER Prefix
porthole is unpacked into the folder "porthole" under this one. The default is %LOCALAPPDATA%\Programs.
.PARAMETER Full
Take the archive that includes Chromium.
#>
[CmdletBinding()]
param(
    [string]$Release = $env:PORTHOLE_RELEASE_URL,
    [string]$Prefix = "$env:LOCALAPPDATA\Programs",
    [switch]$Full
)

$ErrorActionPreference = 'Stop'
# Drawing progress makes a download many times slower in Windows PowerShell.
$ProgressPreference = 'SilentlyContinue'

function Get-ArchiveName {
    # A 32-bit shell finds the machine's own architecture in the first variable.
    $machine = if ($env:PROCESSOR_ARCHITEW6432) { $env:PROCESSOR_ARCHITEW6432 } else { $env:PROCESSOR_ARCHITECTURE }
    if ($machine -notin 'AMD64', 'ARM64') {
        throw "There is no Windows build for the processor '$machine'. On Linux and macOS, use install.sh."
    }
    $flavour = if ($Full) { 'porthole-full' } else { 'porthole' }
    "${flavour}_windows_$($machine.ToLowerInvariant()).zip"
}

function Get-ReleaseFile([string]$Name, [string]$Folder) {
    $from, $path = "$($Release.TrimEnd('/'))/$Name", (Join-Path $Folder $Name)
    try {
        if ($Release -match '^https?://') {
            $download = [IO.Path]::GetTempFileName()
            try {
                Invoke-WebRequest -UseBasicParsing -Uri $from -OutFile $download
                [IO.File]::Copy($download, $path)
            } finally {
                [IO.File]::Delete($download)
            }
        } else {
            Copy-Item -LiteralPath $from -Destination $path
        }
    } catch {
        throw "Could not get ${from}: $($_.Exception.Message) Check the release's address."
    }
    $path
}

function Get-CheckedArchive([string]$Folder) {
    $name = Get-ArchiveName
    $line = Get-Content -LiteralPath (Get-ReleaseFile 'checksums.txt' $Folder) | Where-Object { (-split $_)[1] -ceq $name } | Select-Object -First 1
    if (-not $line) { throw "This release's checksums.txt does not list $name. Nothing was installed." }
    $archive = Get-ReleaseFile $name $Folder
    $wanted, $got = (-split $line)[0], (Get-FileHash -LiteralPath $archive -Algorithm SHA256).Hash
    if ($got -ne $wanted) { throw "The checksum of $name is $got, not $wanted. Nothing was installed." }
    $archive
}

function Add-ToUserPath([string]$Folder) {
    # The registry is used directly, so that entries such as %USERPROFILE%\bin stay unexpanded.
    $path = (Get-Item 'HKCU:\Environment').GetValue('Path', '', 'DoNotExpandEnvironmentNames')
    if (($path -split ';') -contains $Folder) { return }
    Set-ItemProperty 'HKCU:\Environment' -Name Path -Type ExpandString -Value "$path;$Folder".TrimStart(';')
    # Any change through this call tells running programs to read the environment again.
    [Environment]::SetEnvironmentVariable('PORTHOLE_INSTALLING', [NullString]::Value, 'User')
    Write-Output 'It was added to your PATH: open a new terminal.'
}

if (-not $Release) { throw "Give the release's address with -Release, or set PORTHOLE_RELEASE_URL." }
$Prefix = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Prefix)
$target = Join-Path $Prefix 'porthole'
$replacing = Test-Path -LiteralPath $target
if ($replacing -and -not (Test-Path -LiteralPath (Join-Path $target 'THIRD_PARTY_LICENSES.txt'))) {
    throw "$target is not an earlier install. Move it, or choose another -Prefix."
}

$work = [IO.Directory]::CreateDirectory((Join-Path $Prefix ".porthole-$([guid]::NewGuid())")).FullName
try {
    $new = Join-Path $work 'new'
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    [IO.Compression.ZipFile]::ExtractToDirectory((Get-CheckedArchive $work), $new)
    if ($replacing) {
        try { [IO.Directory]::Move($target, (Join-Path $work 'old')) } catch { throw "$target is in use. Close porthole, and try again." }
    }
    [IO.Directory]::Move($new, $target)
} finally {
    Remove-Item -LiteralPath $work -Recurse -Force -ErrorAction Continue
}
Write-Output "Installed $(Join-Path $target 'porthole.exe')"
if ($env:OS -eq 'Windows_NT') { Add-ToUserPath $target }
