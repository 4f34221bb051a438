/** Once the page has drawn it. @param {string} id */
export const bringIntoSight = (id) =>
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
