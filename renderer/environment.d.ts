declare module '*.css';

declare module '*.svg' {
  const address: string;
  export default address;
}

interface Window {
  readonly recreo: import('#shared/bridge.ts').Bridge;
}
