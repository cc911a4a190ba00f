// From a figure's SVG to pixels.
import sans from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline';

export type Picture = HTMLImageElement;

/** Sharp on a slide or in print. */
const SCALE = 3;
/** Some browsers give a blank canvas beyond this. */
const MOST_PIXELS = 16_000_000;

/** An image cannot see the page's fonts, so it carries them. */
const FONTS = Object.entries({ Inter: sans, 'JetBrains Mono': mono })
  .map(([name, url]) => `@font-face{font-family:'${name}';font-weight:100 900;src:url(${url})}`)
  .join('');

export async function asImage(svg: string): Promise<Picture> {
  const image = new Image();
  const style = `<style>${FONTS}text{font-variant-ligatures:none}</style>`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace('</title>', `$&${style}`))}`;
  await image.decode();
  return image;
}

export function toPng(image: Picture): Promise<Blob> {
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
