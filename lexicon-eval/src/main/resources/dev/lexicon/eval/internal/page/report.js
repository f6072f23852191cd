"use strict";
// The table of all opinions. Only one page of rows is ever in the document, which keeps it quick.
{
  const PAGE = 25;
  const NEGATED = "[not] ";
  const byId = (id) => document.getElementById(id);
  const fraction = (cell) => (cell === "" ? NaN : cell / 1e4);

  // Folds a query roughly as the tokenizer folds terms: "Groß" finds "gross", "top-notch" "top notch".
  const fold = (text) =>
    text.normalize("NFKC").toLowerCase().replace(/ß/g, "ss").replace(/ς/g, "σ").replace(/’/g, "'")
      .replace(/\u0307|\ufe0f/g, "").replace(/(\p{L})-(?=\p{L})/gu, "$1 ").trim();

  const rows = byId("rows").content.textContent.split("\n").filter(Boolean).map((line, order) => {
    const [term, now, before, positive, negative, support, spread, tag, cue] = line.split("\t");
    return {
      order, term, tag, cue, key: fold(term), polarity: fraction(now), prior: fraction(before),
      change: before === "" ? NaN : (now - before) / 1e4, spread: fraction(spread),
      positive: +positive, negative: +negative, support: +support,
    };
  });

  const kinds = {
    "in use": (row) => row.tag !== "unused",
    all: () => true,
    supported: (row) => row.support > 0,
    words: (row) => !row.term.includes(" "),
    phrases: (row) => row.term.replace(NEGATED, "").includes(" "),
    negated: (row) => row.term.startsWith(NEGATED),
    pinned: (row) => row.tag === "pinned",
    turned: (row) => row.polarity * row.prior < 0,
    new: (row) => isNaN(row.prior),
  };

  const headings = [...document.querySelectorAll("#table th")];
  const count = (value) => value.toLocaleString("en");
  const decimal = (value) => (isNaN(value) ? "–" : (Math.round(value * 1e3) / 1e3).toFixed(3).replace("-", "−"));
  const signed = (value) => (value >= 0.0005 ? "+" : "") + decimal(value);
  const formats = { polarity: signed, prior: signed, change: signed, spread: decimal };

  let sortKey = "polarity";
  let descending = true;
  let found = rows;
  let first = 0;

  const sort = () => {
    const key = sortKey === "term" ? "order" : sortKey;
    const sign = descending ? -1 : 1;
    // Rows without a value come last in either direction.
    rows.sort((a, b) => isNaN(a[key]) - isNaN(b[key]) || sign * (a[key] - b[key]) || b.support - a.support || a.order - b.order);
    for (const heading of headings) {
      const direction = descending ? "descending" : "ascending";
      heading.setAttribute("aria-sort", heading.dataset.key === sortKey ? direction : "none");
    }
    filter();
  };

  const filter = () => {
    const query = fold(byId("search").value);
    // A search looks through the unused rows too.
    const kind = kinds[query && byId("kind").value === "in use" ? "all" : byId("kind").value];
    const matching = rows.filter((row) => row.key.includes(query) && kind(row));
    // The term that was asked for comes before the hundreds of phrases that hold it.
    found = matching.filter((row) => row.key === query).concat(matching.filter((row) => row.key !== query));
    show(0);
  };

  const fill = (cell, row, key) => {
    cell.dataset.key = key;
    if (key !== "term") {
      const side = row.polarity > 0 ? "good reviews" : row.polarity < 0 ? "bad reviews" : "neither";
      cell.textContent = row.cue && key === "polarity" ? side : (formats[key] || count)(row[key]);
      cell.className = key !== "polarity" ? "" : row.polarity > 0 ? "pos" : row.polarity < 0 ? "neg" : "nil";
      return;
    }
    cell.appendChild(document.createElement("bdi")).textContent = row.term;
    if (row.tag) {
      Object.assign(cell.appendChild(document.createElement("span")), { className: "tag", textContent: row.tag });
    }
  };

  const show = (from) => {
    first = from;
    const last = Math.min(found.length, first + PAGE);
    const body = byId("table").tBodies[0];
    body.replaceChildren();
    for (const row of found.slice(first, last)) {
      const line = body.insertRow();
      headings.forEach((heading) => fill(line.insertCell(), row, heading.dataset.key));
    }
    byId("status").textContent =
      found.length ? `${count(first + 1)}–${count(last)} of ${count(found.length)}` : "No term matches.";
    byId("previous").disabled = first === 0;
    byId("next").disabled = last === found.length;
  };

  for (const heading of headings) {
    heading.addEventListener("click", () => {
      descending = heading.dataset.key === sortKey ? !descending : heading.dataset.key !== "term";
      sortKey = heading.dataset.key;
      sort();
    });
  }
  byId("search").addEventListener("input", filter);
  byId("kind").addEventListener("change", filter);
  byId("previous").addEventListener("click", () => show(first - PAGE));
  byId("next").addEventListener("click", () => show(first + PAGE));
  sort();
}
