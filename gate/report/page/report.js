const findings = [...document.querySelectorAll(".finding")];
const texts = findings.map((finding) => finding.textContent.toLowerCase());
const filters = document.getElementById("filters");
const menus = [...filters.querySelectorAll("select")];

function valuesOf(finding, name) {
  return name === "owner" ? finding.dataset.owner.split(", ") : [finding.dataset[name]];
}

function applyFilters() {
  const words = document.getElementById("search").value.toLowerCase().split(/\s+/);
  let shown = 0;
  findings.forEach((finding, index) => {
    const matches =
      menus.every((menu) => !menu.value || valuesOf(finding, menu.id).includes(menu.value)) &&
      words.every((word) => texts[index].includes(word));
    finding.hidden = !matches;
    shown += matches;
  });
  document.getElementById("shown").textContent = `${shown} of ${findings.length} shown`;
}

filters.hidden = false;
filters.addEventListener("input", applyFilters);
applyFilters();
