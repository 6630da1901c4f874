import { strToU8, zipSync } from "fflate";

/** An .xlsx file with a chart sheet, and a worksheet of these rows, given as XML. */
export function book(rows, { strings = "", styles = "", properties = "" } = {}) {
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://x/${type}" Target="${target}"/>`;
  const files = {
    "xl/workbook.xml": `<workbook>${properties}<sheets><sheet name="Chart" r:id="c"/><sheet name="A &amp; B" r:id="s"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${relation("c", "chartsheet", "chartsheets/1.xml")}${relation("s", "worksheet", "/xl/worksheets/1.xml")}</Relationships>`,
    "xl/worksheets/1.xml": `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
  });
}
