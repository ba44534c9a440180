// Runs in a frame that has a content security policy of its own.
import { createLevelsClient } from '../../src/opponents/levels/client.js';

window.frameElement.dispatchEvent(new CustomEvent('client-class', { detail: createLevelsClient }));
