package tab

import "slices"

// maxListedDownloads is how many of a context's latest downloads are listed.
const maxListedDownloads = 100

// DownloadInfo is how a download stands. Its Name comes from the site, and is untrusted.
type DownloadInfo struct {
	GUID, Name string
	// Received and Total are in bytes. Total is 0 if the server did not say.
	Received, Total float64
	// Ended is true once the file is at Path, or Failure says why it is not.
	Ended         bool
	Path, Failure string
}

// Downloads returns the context's latest downloads, oldest first, whichever tab began them and whether or not it is still open.
func (c *Context) Downloads() []DownloadInfo {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.downloads)
}

// list changes the download's line in its context's list.
func (d *download) list(change func(*DownloadInfo)) {
	c := d.tab.context
	c.mu.Lock()
	defer c.mu.Unlock()
	at := slices.IndexFunc(c.downloads, func(info DownloadInfo) bool { return info.GUID == d.GUID })
	if at < 0 {
		c.downloads = append(c.downloads[max(0, len(c.downloads)-maxListedDownloads+1):], DownloadInfo{GUID: d.GUID, Name: d.SuggestedFilename})
		at = len(c.downloads) - 1
	}
	change(&c.downloads[at])
}
