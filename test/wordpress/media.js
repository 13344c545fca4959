import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One orange pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP438DwHwAGgAJ/EEwb4QAAAABJRU5ErkJggg==',
  'base64',
);

/** Puts a picture among the site's uploads, and gives its address. */
export function putPicture({ root, url }, file) {
  mkdirSync(join(root, 'wp-content/uploads'), { recursive: true });
  writeFileSync(join(root, 'wp-content/uploads', file), PNG);
  return `${url}/wp-content/uploads/${file}`;
}

/** Adds a photograph to the media library, and gives the address of its medium size. */
export function addPhotograph(site, title) {
  putPicture(site, `${title}.png`);
  site.php(
    `$id = wp_insert_attachment(['post_title' => $data, 'post_mime_type' => 'image/png'], "$data.png");
    $medium = ['file' => "$data-300x300.png", 'width' => 300, 'height' => 300];
    wp_update_attachment_metadata($id, ['file' => "$data.png", 'width' => 3000, 'height' => 3000, 'sizes' => ['medium' => $medium]]);`,
    title,
  );
  return putPicture(site, `${title}-300x300.png`);
}
