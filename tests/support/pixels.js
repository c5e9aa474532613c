// Reads what is on the screen from a screenshot.

/** The outlines of the first three bodies in the light theme. */
export const COLOURS = [0x2469d6, 0xc4540c, 0x12825b];

/**
 * For each colour, where on the page the element shows it. Only runs longer than any letter or
 * icon count, so that this finds the outline of a box.
 */
export async function boxOfColour(locator, ...colours) {
  const png = (await locator.screenshot()).toString("base64");
  return locator.evaluate(measure, [png, colours]);
}

async function measure(element, [png, colours]) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
  );
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
  const origin = element.getBoundingClientRect();
  const shortest = 14 * devicePixelRatio;

  return colours.map((colour) => {
    const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
    const [xs, ys] = [[], []];
    for (let y = 0; y < height; y++) {
      for (let x = 0, run = 0; x < width; x++) {
        const matches = channels.every(
          (value, i) => Math.abs(data[4 * (y * width + x) + i] - value) < 40,
        );
        run = matches ? run + 1 : 0;
        if (run < shortest) continue;
        xs.push(x - run, x);
        ys.push(y);
      }
    }
    const [left, right] = [Math.min(...xs), Math.max(...xs)].map(
      (x) => origin.x + x / devicePixelRatio,
    );
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)].map(
      (y) => origin.y + y / devicePixelRatio,
    );
    return xs.length > 0 ? { left, right, top, bottom } : undefined;
  });
}
