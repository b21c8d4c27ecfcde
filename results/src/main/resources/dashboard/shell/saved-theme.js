// A blocking script rather than a module, so that the page is never painted in the other theme first.
try {
  document.documentElement.dataset.theme = localStorage.getItem("nonet-theme") ?? "";
} catch {
  // Where storage is switched off, the system's theme holds.
}
