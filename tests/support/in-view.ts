/** Runs in the page. Answers the whole queue by keys, and notes at each question what is not in view. */
export async function answerAll(isWide) {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
  };
  const key = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  // What is at its top and at its bottom must be itself, so being clipped or covered counts too.
  const inView = (element) => {
    const boxes = [...(element?.getClientRects() ?? [])].filter(({ width }) => width > 0);
    const hits = ({ left, width }, y) => element.contains(document.elementFromPoint(left + width / 2, y));
    return boxes.length > 0 && boxes.every((box) => hits(box, box.top + 4) && hits(box, box.bottom - 4));
  };

  const seen = { items: 0, questions: 0, marked: 0, faults: [] };
  for (let item = one("[data-assignment]"); item; item = one("[data-assignment]")) {
    for (const row of all("[data-question]")) {
      await until(() => row.contains(document.activeElement));
      const finding = one("[data-finding]");
      const marks = all(".apps mark");
      const isAbsent = finding.textContent.includes("was not found");
      const isAboutText = finding.textContent !== "" || row.textContent.includes("really there");
      const heading = row.closest("[data-group]").querySelector("h2");
      const tops = [...row.querySelectorAll("[type=radio]")].map(
        (radio) => radio.getBoundingClientRect().top,
      );
      const checks = {
        request: inView(one("blockquote")),
        recipient: inView(one("blockquote + p")),
        question: inView(row) && (!heading || inView(heading)),
        "even rows of options":
          tops.filter((top) => top === tops[0]).length * new Set(tops).size === tops.length,
        // On a phone, Next stands in its place while an answer may go on.
        save: all("button").some(
          (button) =>
            (button.matches("[data-save]") || button.textContent === "Next") &&
            button.closest("[data-assignment]") &&
            inView(button),
        ),
        finding: finding.textContent === "" || (inView(finding) && isAbsent === (marks.length === 0)),
        evidence: !isAboutText || marks.length === 0 || marks.some(inView),
        context: one(".apps-columns").parentElement.clientHeight >= (isWide ? 240 : 110),
        // On a phone, long lists and outputs scroll in their boxes.
        "lists and output": !isWide || all("[aria-label=Lists] > *, [aria-label=Output] > *").every(inView),
        width: document.documentElement.scrollWidth <= innerWidth,
      };
      for (const [name, holds] of Object.entries(checks))
        if (!holds) seen.faults.push(`${name}: ${one("blockquote").textContent} / ${row.textContent}`);
      seen.questions++;
      if (isAboutText && marks.length > 0) seen.marked++;
      key("1");
      if (!row.querySelector("[type=radio]")) key("ArrowDown");
    }
    await until(() => document.activeElement.matches("[data-save]"));
    key("Enter");
    await until(() => !item.isConnected);
    seen.items++;
  }
  return seen;
}
