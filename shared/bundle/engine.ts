/**
 * Names the code that trains weights and turns them into hints. Change it whenever hints change:
 * a bundle with another id is trained again. `npm run record:hints` then records the new ones.
 */
export const ENGINE = 'clew-engine/2';
