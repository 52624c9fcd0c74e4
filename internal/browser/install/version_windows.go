package install

import (
	"context"
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// versionOf reads the version from the executable's resources, because on Windows --version opens a window.
func versionOf(_ context.Context, path string) (string, error) {
	size, err := windows.GetFileVersionInfoSize(path, nil)
	if err != nil {
		return "", notABrowser(path, err.Error())
	}
	block := unsafe.Pointer(unsafe.SliceData(make([]byte, size)))
	var info *windows.VS_FIXEDFILEINFO
	if err = windows.GetFileVersionInfo(path, 0, size, block); err == nil {
		err = windows.VerQueryValue(block, `\`, unsafe.Pointer(&info), &size)
	}
	if err != nil {
		return "", notABrowser(path, err.Error())
	}
	return fmt.Sprintf("%d.%d.%d.%d", info.FileVersionMS>>16, info.FileVersionMS&0xffff, info.FileVersionLS>>16, info.FileVersionLS&0xffff), nil
}
