const ON_A_DISK = /^(file:|[a-z]:[\\/]|\\\\|~\/|\/Users\/)/i;
const HOST_FIRST = /^(localhost|[\d.]{7,}|([\p{L}\d-]+\.)+\p{L}{2,})(:\d+)?(\/|$)/iu;
const FILE_AT_THE_END = /(^|\/)[^/]*\.(js|html?|zip)$/i;
const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1])$/;
const SHARING_SERVICE = /^((drive|docs)\.google\.com|(www\.)?dropbox\.com|1drv\.ms|github\.com)$/;

const unusable = (cause) => ({ folder: null, warning: cause });

function readWebAddress(text) {
  let url;
  try {
    url = new URL(text);
  } catch {
    return unusable('The folder is not a valid web address.');
  }
  const { origin, pathname, protocol, hostname } = url;
  if (SHARING_SERVICE.test(hostname)) {
    return unusable(`${hostname} shows files in a page of its own, so a game cannot load from it.`);
  }
  const isInsecure = protocol === 'http:' && !OWN_COMPUTER.test(hostname);
  return {
    folder: origin + pathname,
    warning: isInsecure ? 'A page on https will not load files from http. Use https.' : null,
  };
}

function readPlace(text) {
  if (/^https?:/i.test(text)) return readWebAddress(text);
  const bare = text.replace(/^\/\//, '');
  if (HOST_FIRST.test(bare)) {
    const isOwn = OWN_COMPUTER.test(bare.split(/[:/]/)[0]);
    return readWebAddress(`${isOwn ? 'http' : 'https'}://${bare}`);
  }
  if (/^[a-z][\w+.-]*:/i.test(text)) {
    return unusable('The folder must be a path such as /games/, or start with https://.');
  }
  const path = text.replace(/\/+/g, '/').replace(/\s/g, encodeURIComponent);
  if (!/^\.\.?\//.test(path)) return { folder: path.replace(/^\/?/, '/'), warning: null };
  return { folder: path, warning: `${path} works only from pages that lie in the right folder.` };
}

/**
 * From what a person typed to the `folder` that a snippet needs, ending in a slash. That is null
 * if there can be none, and then `warning` tells why.
 */
export function readFolder(typed) {
  const text = typed.trim().replace(/^["'“”‘’<]+|["'“”‘’>]+$/g, '');
  if (ON_A_DISK.test(text)) {
    return unusable('That folder is on your computer. Upload the file, and give its web address.');
  }
  const path = text
    .replaceAll('\\', '/')
    .replace(/[?#].*/s, '')
    .replace(FILE_AT_THE_END, '$1');
  return readPlace(path.replace(/\/*$/, '/'));
}
