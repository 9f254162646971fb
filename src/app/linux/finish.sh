#!/bin/sh
# Gives the image in target/app its Linux launcher and, on Debian, packs it as a .deb of the given version.
# jpackage's own .deb passes no file to the program, and fails to install where no desktop has made its menu folders.
set -eu
umask 022
version=$1
here=$PWD/src/app/linux
out=$PWD/target/app
work=$PWD/target/app-work

install -m 755 "$here/Gemcade" "$out/Gemcade/bin/Gemcade"
rm -f "$out/Gemcade/lib/libapplauncher.so" "$out/Gemcade/lib/app/Gemcade.cfg"

if [ ! -e /etc/debian_version ] || ! command -v dpkg-shlibdeps >/dev/null; then
  echo "No .deb is made: that needs Debian's dpkg-dev."
  exit
fi

# dpkg-shlibdeps looks for a source package's folders.
root=$work/debian/gemcade
mkdir -p "$root/DEBIAN" "$root/opt" "$root/usr/bin"
touch "$work/debian/control"
cp -R "$out/Gemcade" "$root/opt/gemcade"
ln -s /opt/gemcade/bin/Gemcade "$root/usr/bin/gemcade"
# The desktop's own triggers register these, so the package needs no scripts.
install -D -m 644 -t "$root/usr/share/applications" "$here/gemcade.desktop"
install -D -m 644 -t "$root/usr/share/mime/packages" "$here/gemcade.xml"
install -D -m 644 -t "$root/usr/share/icons/hicolor/256x256/apps" "$work/gemcade.png"
install -D -m 644 src/main/resources/org/gemcade/app/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/gemcade.svg"
install -D -m 644 LICENSE "$root/usr/share/doc/gemcade/copyright"
chmod -R u+w,go=u-w "$root"

cd "$work"
lib=$root/opt/gemcade/lib/runtime/lib
# It warns that Java's own libraries have no versions.
needs=$(dpkg-shlibdeps -O -l"$lib" -l"$lib/server" "$lib"/*.so "$lib"/server/*.so 2>log) || { cat log >&2; exit 1; }
cat >"$root/DEBIAN/control" <<EOF
Package: gemcade
Version: $version
Architecture: $(dpkg --print-architecture)
Section: games
Priority: optional
Maintainer: The Gemcade authors
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${needs#shlibs:Depends=}, fontconfig
Suggests: fonts-noto-cjk
Description: five small games, and a level editor
 A gem puzzler, match-3, whack-a-mole, Connect Four and a maze race, with
 solvers, replays and a server. It has a Java of its own.
EOF
dpkg-deb --root-owner-group -Zgzip -z6 --build "$root" "$out"
