export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** Strings become text nodes, so nothing that a user wrote is ever read as markup. */
export function create(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Shows an error beside a field, or clears it. */
export function complain(field: string, error?: unknown): void {
  byId(`${field}-message`).textContent = error instanceof Error ? error.message : "";
  document.querySelector(`input#${field}`)?.setAttribute("aria-invalid", `${error !== undefined}`);
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
