import { element, save } from "../common.js";

/** Prints the PDF itself: a picture of it would be blurred, and scaled to the browser's taste. */
export function print(src, name) {
  if (!navigator.pdfViewerEnabled) return save(src, name);
  document.querySelector(".printer")?.remove();
  const frame = element("iframe", { src, className: "printer", title: name, tabIndex: -1 });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow.print();
    } catch {
      save(src, name); // the browser keeps its PDF viewer out of a page's reach
    }
  });
  document.body.append(frame);
}
