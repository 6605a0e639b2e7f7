// The editor's address. `s` is a whole scenario, in the form of judge/publish/links.py, and `p` the position in it.

const MAX_BYTES = 200000;
const PUNCTUATION = /(?:[.,;:!?)\]>'"*]|%22|%3E|%20)+$/i; // of the sentence that the link was pasted into

async function packed(value) {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpacked(text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return await new Response(stream.pipeThrough(bounded())).json();
  } catch {
    throw new Error("This link is cut short, damaged or too large. Ask for it again.");
  }
}

function bounded() {
  let size = 0;
  return new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BYTES) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
}

export async function toFragment(scenario, ruleset, position = null, everyWindow = false) {
  const exact = position ? `&p=${await packed(position)}` : "";
  return `#s=${await packed(scenario)}${exact}${everyWindow ? "&w=1" : ""}&r=${encodeURIComponent(ruleset)}`;
}

export const holdsBoard = (fragment) => /(^#|&)[sqcd]=/.test(fragment);

/** `{ruleset}` with either `{scenario, position, every_window}`, or a `start` from which the engine makes a board. */
export async function fromFragment(fragment) {
  const isWhole = /(^#|&)s=/.test(fragment);
  const fields = new URLSearchParams((isWhole ? fragment.replace(PUNCTUATION, "") : fragment).slice(1));
  const ruleset = fields.get("r")?.replace(PUNCTUATION, "") || null;
  if (isWhole) {
    const position = fields.has("p") ? await unpacked(fields.get("p")) : null;
    return { ruleset, scenario: await unpacked(fields.get("s")), position, every_window: fields.has("w") };
  }
  if (fields.has("c")) return { ruleset, start: { cards: fields.getAll("c") } };
  return { ruleset, start: fields.has("d") ? { deck: fields.get("d") } : { question: fields.get("q") } };
}
