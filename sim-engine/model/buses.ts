export const BUSES = ['native', 'apb', 'axi-lite', 'wishbone', 'uart'] as const;
export type Bus = (typeof BUSES)[number];

/** Those that reach the hardware through its registers. */
export type RegisterBus = Exclude<Bus, 'native'>;

export const BUS_NAMES: Record<Bus, string> = {
  native: 'Native',
  apb: 'APB',
  'axi-lite': 'AXI4-Lite',
  wishbone: 'Wishbone',
  uart: 'UART',
};

/** The serial protocol's four letters, and how long a request may pause. */
export const UART = { WRITE: 'W', READ: 'R', OKAY: 'K', ERROR: 'E' };
export const UART_TIMEOUT_MS = 100;
export const DEFAULT_BAUD = 115_200;
