import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGEST_PACKET, MOST_INPUTS, parsePacket, writePacket } from '#game/net/packet.ts';

const bits = (count) => fc.integer({ min: 0, max: 2 ** count - 1 });
const packets = fc.record({
  match: bits(8),
  sequence: bits(16),
  echo: bits(16),
  heldMs: bits(8),
  depth: fc.integer({ min: -20, max: 20 }),
  acknowledged: bits(24),
  first: bits(24),
  inputs: fc.array(fc.oneof(bits(1), bits(8)), { maxLength: MOST_INPUTS, size: 'max' }),
  proof: fc.option(fc.record({ tick: bits(24), checksum: bits(32) })),
});

test('a packet reads as it was written', () => {
  fc.assert(fc.property(packets, (it) => void expect(parsePacket(writePacket(it))).toEqual(it)));
});

test('one that is cut short or drawn out is malformed', () => {
  fc.assert(
    fc.property(packets, fc.integer({ min: 1, max: 6 }), (packet, bytes) => {
      const whole = writePacket(packet);
      expect(parsePacket(whole.subarray(0, -bytes))).toBe('malformed');
      expect(parsePacket(Uint8Array.of(...whole, ...new Array(bytes).fill(0)))).toBeTypeOf(
        'string',
      );
    }),
  );
});

test('any bytes give a packet or a reason', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 2 * LARGEST_PACKET, size: 'max' }), (bytes) => {
      const parsed = parsePacket(bytes);
      expect(parsed === 'oversized').toBe(bytes.length > LARGEST_PACKET);
      if (typeof parsed !== 'string') expect(parsed.inputs.length).toBeLessThanOrEqual(MOST_INPUTS);
    }),
  );
});
