#!/bin/sh
# Installs porthole on Linux or macOS. Everything is in functions, so a script that was cut short does nothing.
set -eu

usage() {
	cat <<'END'
Usage: install.sh [--full] [--prefix DIR] [RELEASE]

  RELEASE       The address or folder that holds a release's files (default: $PORTHOLE_RELEASE_URL)
  --full        Take the archive that includes Chromium
  --prefix DIR  Unpack into DIR/lib/porthole, and link DIR/bin/porthole (default: ~/.local)
END
}

fail() {
	printf 'install.sh: %s\n' "$1" >&2
	exit 1
}

read_arguments() {
	release=${PORTHOLE_RELEASE_URL:-} prefix=${HOME:+$HOME/.local} flavour=porthole
	while [ $# -gt 0 ]; do
		case $1 in
		--full) flavour=porthole-full ;;
		--prefix=*) prefix=${1#*=} ;;
		--prefix)
			[ $# -gt 1 ] || fail "--prefix needs a folder."
			prefix=$2
			shift
			;;
		-h | --help) usage && exit ;;
		-*) fail "there is no option $1. See --help." ;;
		*) release=$1 ;;
		esac
		shift
	done
	[ -n "$release" ] || fail "give the release's address as an argument, or set PORTHOLE_RELEASE_URL."
	[ -n "$prefix" ] || fail "give a folder with --prefix."
	case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
}

name_archive() {
	case $(uname -s) in
	Linux) os=linux ;;
	Darwin) os=darwin ;;
	*) fail "there is no build for $(uname -s). On Windows, use install.ps1." ;;
	esac
	case $(uname -m) in
	x86_64 | amd64) arch=amd64 ;;
	aarch64 | arm64) arch=arm64 ;;
	*) fail "there is no build for $(uname -m). Build porthole from its source with go install." ;;
	esac
	archive=${flavour}_${os}_$arch.tar.gz
}

fetch() {
	from=${release%/}/$1
	if [ -d "$release" ]; then
		cp -- "$from" "$work/$1"
	elif command -v curl >/dev/null; then
		curl --fail --silent --show-error --location --connect-timeout 30 --speed-time 60 --output "$work/$1" --url "$from"
	elif command -v wget >/dev/null; then
		wget -q -T 60 -O "$work/$1" -- "$from"
	else
		fail "curl or wget is needed."
	fi || fail "could not get $from. Check the release's address."
}

sha256() {
	if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

download() {
	fetch checksums.txt
	wanted=$(awk -v name="$archive" '$2 == name { print $1 }' "$work/checksums.txt")
	[ -n "$wanted" ] || fail "this release's checksums.txt does not list $archive. Nothing was installed."
	fetch "$archive"
	got=$(sha256 "$work/$archive")
	[ -n "$got" ] || fail "sha256sum or shasum is needed."
	[ "$got" = "$wanted" ] || fail "the checksum of $archive is $got, not $wanted. Nothing was installed."
}

# An earlier install is replaced only once the new binary has been seen to run.
put_in_place() {
	mkdir "$work/new"
	tar -xzof "$work/$archive" -C "$work/new"
	version=$("$work/new/porthole" version) || fail "the binary does not run here. Nothing was installed."
	[ ! -e "$target" ] || mv "$target" "$work/old"
	mv "$work/new" "$target"
	ln -sf "$target/porthole" "$prefix/bin/porthole"
}

main() {
	read_arguments "$@"
	name_archive
	target=$prefix/lib/porthole
	[ ! -e "$target" ] || [ -f "$target/THIRD_PARTY_LICENSES.txt" ] || fail "$target is not an earlier install. Move it, or choose another --prefix."
	{ mkdir -p "$prefix/bin" "$prefix/lib" && [ -w "$prefix/bin" ] && work=$(mktemp -d "$prefix/lib/.porthole.XXXXXX"); } ||
		fail "cannot write to $prefix. Choose another folder with --prefix."
	trap 'rm -rf "$work"' EXIT
	trap 'exit 130' HUP INT TERM
	download
	put_in_place
	printf 'Installed %s as %s\n' "$version" "$prefix/bin/porthole"
	case :$PATH: in
	*:"$prefix/bin":*) ;;
	*) printf 'Add %s to your PATH.\n' "$prefix/bin" ;;
	esac
}

main "$@"
