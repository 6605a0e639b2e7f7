// Reads and changes a scenario as data. A link may hold anything, so nothing here trusts its shape.

const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const DEFAULT_DECK = 20;
const PASSCODE = 100000;

export const mapping = (value) => (isMapping(value) ? value : {});
export const listed = (value) => (Array.isArray(value) ? value : value == null ? [] : [value]);
export const isBlanks = (entry) => Number.isInteger(entry) && entry < PASSCODE;

/** A zone's entry as a mapping. */
export const cardOf = (entry) => (isMapping(entry) ? entry : { card: entry });

export function entries(scenario, player, zone) {
  const given = mapping(scenario[player])[zone.id];
  return given == null && zone.role === "deck" ? [DEFAULT_DECK] : listed(given);
}

/** `data` with `changes`, of which an undefined one removes its key. */
export const changed = (data, changes) =>
  Object.fromEntries(Object.entries({ ...mapping(data), ...changes }).filter(([, value]) => value !== undefined));

export const withSide = (scenario, player, changes) => changed(scenario, { [player]: changed(scenario[player], changes) });

/** The scenario with `edit` made to the list of a zone's entries. */
export function withZone(scenario, player, zone, edit) {
  const plain = (entry) => (isMapping(entry) && Object.keys(entry).join() === "card" ? entry.card : entry);
  const list = edit(entries(scenario, player, zone)).map(plain);
  return withSide(scenario, player, { [zone.id]: list.length || zone.role === "deck" ? list : undefined });
}

/** The scenario with `instead` in the place of `entry`: at `index`, unless the zone has changed since. */
export function withEntry(scenario, { player, zone, index, entry }, ...instead) {
  const isIt = (each) => JSON.stringify(each) === JSON.stringify(entry);
  return withZone(scenario, player, zone, (list) => {
    const at = isIt(list[index]) ? index : list.findIndex(isIt);
    if (at < 0) throw new Error("That card is no longer there.");
    return [...list.slice(0, at), ...instead, ...list.slice(at + 1)];
  });
}

/** A card that is put into a deck goes on top. */
export const withCard = (scenario, player, zone, entry) =>
  withZone(scenario, player, zone, (list) => (zone.role === "deck" ? [entry, ...list] : [...list, entry]));

export const isBlank = (scenario) => !["A", "B", "play", "title"].some((key) => scenario[key] != null);

const CLAIMS = ["id", "question", "asks", "expect", "source", "note"];

/** What a ruling says of itself may be untrue once its board or its plays have changed. A title typed here stays. */
export function unclaimed(scenario) {
  const isStale = scenario.title != null && scenario.title !== history.state?.ownTitle && !`${scenario.title}`.endsWith(" (changed)");
  const title = isStale ? `${scenario.title} (changed)` : scenario.title;
  return changed(scenario, { ...Object.fromEntries(CLAIMS.map((key) => [key, undefined])), title });
}
