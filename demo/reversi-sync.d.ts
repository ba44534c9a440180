// The example portal imports the built file that its server offers.
export * from '../src/sync.js';
