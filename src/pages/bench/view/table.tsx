import type { ComponentChildren, JSX } from 'preact';

interface TableProps {
  label: string;
  heads: readonly string[];
  /** Each starts with its name. */
  rows: readonly (readonly [string, ...ComponentChildren[]])[];
}

export function Table({ label, heads, rows }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen it scrolls, by keyboard too.
    <section class="bench-table" aria-label={label} tabIndex={0}>
      <table>
        <thead class="dim">
          <tr>
            {heads.map((head, column) => (
              <th key={column} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
