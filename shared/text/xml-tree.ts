import { XmlElement } from '@rgrove/parse-xml';

/** The elements directly inside one, or only those with this name. */
export function childrenOf(element: XmlElement | null | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return elements.filter((child) => name === undefined || child.name === name);
}

/** The first element down a path of names. */
export function childAt(element: XmlElement | null | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], element ?? undefined);
}

/** The elements at any depth inside one that have this name, whatever their prefix. It does not look inside those. */
export function descendantsOf(element: XmlElement | null | undefined, name: RegExp): XmlElement[] {
  return childrenOf(element).flatMap((child) =>
    name.test(child.name.replace(/^.*:/, '')) ? child : descendantsOf(child, name),
  );
}
