// The link that holds a whole scenario, in the form of judge/publish/links.py.

const MAX_BYTES = 200000;

export async function toFragment(scenario, ruleset) {
  const packed = new Blob([JSON.stringify(scenario)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#s=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&r=${encodeURIComponent(ruleset)}`;
}

/** `{scenario, ruleset}`, or null if the fragment holds no scenario. */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("s")) return null;
  try {
    const text = atob(fields.get("s").replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return { scenario: await new Response(unpacked.pipeThrough(bounded())).json(), ruleset: fields.get("r") };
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
