// Without "node:", so that the page gets the package of that name.
import { Buffer } from 'buffer';
import iconv from 'iconv-lite';
import { MAX_LIST_BYTES, type FileReason } from './reasons.ts';

// Its libraries are 800 KB compressed, so nothing imports this module until a file is chosen.

const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'];

/** The detector takes "BMW" for a picture and "OTTOMAN" for a font, by their first capitals. Case says nothing of an encoding. */
const uncapitalised = (bytes: Uint8Array) =>
  bytes.map((byte, index) => (index === 0 && byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte));

/** The text of a saved list. */
export async function decodeList(
  bytes: Uint8Array,
): Promise<{ ok: true; text: string } | { ok: false; reason: FileReason }> {
  // In a script of its own, the detector is not written again for each of the page's languages.
  const { chardet } = await import('jschardet');
  const refuse = (reason: FileReason) => ({ ok: false as const, reason });
  // All of it is evidence: the first accent may be on the last line.
  const options = { includeEncodings: ENCODINGS, maxBytes: MAX_LIST_BYTES };
  const { encoding, mimeType } = chardet.detect(uncapitalised(bytes), options);
  // The kind comes before the size, because shortening a large PDF would not help.
  if (!encoding) return refuse(mimeType === 'application/pdf' ? 'pdf' : 'binary');
  if (bytes.length > MAX_LIST_BYTES) return refuse('too-large');

  const text = iconv.decode(Buffer.from(bytes), encoding);
  if (text.includes('\0')) return refuse('binary');
  if (text.startsWith('{\\rtf')) return refuse('rtf');
  return /^\s*<(\?xml|!doctype|html)/i.test(text) ? refuse('markup') : { ok: true, text };
}
