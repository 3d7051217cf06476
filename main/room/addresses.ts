import { BlockList, isIPv4 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export interface Address {
  readonly address: string;
  readonly adapter: string;
  /** The length of its network's prefix, in bits. */
  readonly prefix: number;
}

/** What `os.networkInterfaces()` gives. */
export type Adapters = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const virtualAdapter =
  /vpn|virtual|vmware|vmnet|vbox|hyper-v|vethernet|wsl|docker|tailscale|zerotier|wireguard|hamachi|radmin|nordlynx|bluetooth|^(u?tun|tap|wg|ppp|ipsec|zt|br-|virbr|veth|lx[cd]|cni|podman)/i;
const wirelessAdapter = /wi-?fi|wlan|wireless|inal[aá]mbric|^wl|^en0$/i;
/** The makers' prefixes of VirtualBox, VMware, Hyper-V, Parallels and Docker. A tunnel's hardware address is all zeros. */
const virtualHardware = /^(0a:00:27|00:50:56|00:15:5d|00:1c:42|02:42|00:00:00:00:00:00)/i;

function networkOf(...subnets: readonly (readonly [address: string, prefix: number])[]): BlockList {
  const list = new BlockList();
  subnets.forEach(([address, prefix]) => list.addSubnet(address, prefix));
  return list;
}

const privateNetworks = networkOf(['10.0.0.0', 8], ['172.16.0.0', 12], ['192.168.0.0', 16]);
const selfAssigned = networkOf(['169.254.0.0', 16]);
const loopback = networkOf(['127.0.0.0', 8]);

export function isLoopback(address: string): boolean {
  return loopback.check(address);
}

/** The lower, the likelier that a phone in the room can reach it. */
function doubtAbout(adapter: string, { address, mac }: NetworkInterfaceInfo): number {
  const signs = [
    virtualAdapter.test(adapter) || virtualHardware.test(mac),
    selfAssigned.check(address),
    !privateNetworks.check(address),
    !wirelessAdapter.test(adapter),
    !address.startsWith('192.168.'),
  ];
  // Each sign outweighs all those after it.
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

/** This computer's IPv4 addresses, the likeliest first. The system's own first is often a VPN's or a virtual machine's. */
export function rankAddresses(adapters: Adapters): Address[] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal)
    .toSorted((a, b) => doubtAbout(a.adapter, a.info) - doubtAbout(b.adapter, b.info))
    .map(({ adapter, info }) => ({ adapter, address: info.address, prefix: Number(info.cidr?.split('/')[1] ?? 32) }));
}

/** Whether a peer is on a private network, or on one of ours: some schools give their computers public addresses. */
export function isLocalPeer(peer: string, ours: readonly Address[]): boolean {
  const own = networkOf(...ours.map(({ address, prefix }) => [address, prefix] as const));
  return isIPv4(peer) && [loopback, privateNetworks, selfAssigned, own].some((network) => network.check(peer));
}
