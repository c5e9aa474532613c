import type { Control } from "./widget.js";

/** Where a key moves the focus among the members of a row or a grid, given in reading order. */
export function neighbourOf(from: Control, members: Control[], key: string): Control | undefined {
  const index = members.indexOf(from);
  switch (key) {
    case "ArrowLeft":
      return members[index - 1] ?? from;
    case "ArrowRight":
      return members[index + 1] ?? from;
    case "Home":
      return members[0];
    case "End":
      return members.at(-1);
    case "ArrowUp":
      return nearestInNextLine(from, members.slice(0, index).reverse());
    case "ArrowDown":
      return nearestInNextLine(from, members.slice(index));
  }
  return undefined;
}

function nearestInNextLine({ box: [x, y] }: Control, onwards: Control[]): Control | undefined {
  const line = onwards.find(({ box }) => box[1] !== y)?.box[1];
  const distance = ({ box }: Control) => Math.abs(box[0] - x);
  return onwards.filter(({ box }) => box[1] === line).sort((a, b) => distance(a) - distance(b))[0];
}
