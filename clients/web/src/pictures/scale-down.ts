/** The server keeps no picture with a longer side than this. */
const LONGEST_SIDE = 1600;

/**
 * A photo no larger than the server would keep it, so that it is quick to send and within the
 * limit. A file that the browser cannot read is given back as it is, for the server to judge.
 */
export async function scaledDown(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  try {
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    if (scale >= 1) return file;
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(image.width * scale));
    canvas.height = Math.max(1, Math.round(image.height * scale));
    const context = canvas.getContext("2d");
    if (!context) return file;
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    // JPEG has no transparency. A browser that cannot write WebP gives PNG instead.
    const type = file.type === "image/jpeg" ? file.type : "image/webp";
    const scaled = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, 0.9));
    return scaled && scaled.size < file.size ? scaled : file;
  } finally {
    image.close();
  }
}
