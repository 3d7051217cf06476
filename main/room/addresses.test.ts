import { expect, test } from 'vitest';
import { isLocalPeer, rankAddresses } from './addresses';

const at = (cidr, mac = 'a4:83:e7:00:00:01') => [
  { address: cidr.split('/')[0], cidr, mac, family: 'IPv4', internal: false },
];
const tunnel = (cidr) => at(cidr, '00:00:00:00:00:00');

test.each([
  [
    'Windows',
    {
      'vEthernet (WSL)': at('172.28.0.1/20', '00:15:5d:00:00:01'),
      'Ethernet 2': at('192.168.56.1/24', '0a:00:27:00:00:01'),
      'Conexión de área local': tunnel('10.8.0.2/24'),
      Ethernet: at('169.254.3.3/16'),
      'Wi-Fi': at('10.20.1.7/16'),
    },
    ['Wi-Fi', 'Ethernet'],
  ],
  ['macOS', { utun3: tunnel('100.64.0.5/32'), en5: at('192.168.1.9/24'), en0: at('172.20.10.2/28') }, ['en0', 'en5']],
  [
    'Linux',
    {
      docker0: at('172.17.0.1/16'),
      virbr0: at('192.168.122.1/24'),
      tun0: tunnel('192.168.9.2/24'),
      enp3s0: at('198.51.100.7/24'),
    },
    ['enp3s0'],
  ],
])('the likeliest address comes first on %s, and every one is offered', (_system, adapters, first) => {
  const ranked = rankAddresses(adapters).map(({ adapter }) => adapter);
  expect([ranked.slice(0, first.length), ranked.length]).toEqual([first, Object.keys(adapters).length]);
});

test('loopback and IPv6 addresses are not offered', () => {
  const [ours] = at('192.168.1.9/24');
  const adapters = { lo: [{ ...ours, internal: true }], eth0: [{ ...ours, address: 'fe80::1', family: 'IPv6' }] };
  expect(rankAddresses(adapters)).toEqual([]);
});

test('a peer is local on a private network or on one of ours, and nowhere else', () => {
  const ours = rankAddresses({ eth0: at('198.51.100.7/24') });
  const local = ['127.0.0.1', '10.1.2.3', '172.31.0.9', '192.168.0.4', '198.51.100.200'];
  const foreign = ['198.51.101.1', '203.0.113.5', '172.32.0.1', '100.64.0.1', '2001:db8::1', ''];
  expect([...local, ...foreign].filter((peer) => isLocalPeer(peer, ours))).toEqual(local);
});
