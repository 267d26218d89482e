export const CROPS = ['corn', 'pumpkin', 'lettuce'];
