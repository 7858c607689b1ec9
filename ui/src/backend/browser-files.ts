// How a file leaves a page that runs in a browser.

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Gives whether it was saved as a download, for want of a share sheet. */
export async function sharePicture(picture: File): Promise<boolean> {
  const files = [picture];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return false;
    } catch (error) {
      // Unless the player closed the sheet, the browser refused it, as when the tap is too long ago.
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
  }
  download(picture, picture.name);
  return true;
}
