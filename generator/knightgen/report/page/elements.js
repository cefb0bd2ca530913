// Builds elements. Strings become text nodes, so nothing in the data is ever read as markup.

const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const grouped = (number) => number.toLocaleString("en");

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(byId("scene").namespaceURI, tag), attributes, children);

const verdictLabel = (verdict) => html("span", { class: `verdict ${verdict}` }, verdict);
