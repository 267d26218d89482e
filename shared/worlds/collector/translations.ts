import type { Translations } from '../../world/world';

/** Model-translated. */
export const translations: Translations = {
  es: {
    'block.collect': 'recoger',
    'test.at gem': 'hay una gema',
    'run.noGem': '{block} no encuentra ninguna gema aquí.',
    'run.gemLeft': 'Tu programa deja una gema aquí.',
    'item.gem': 'gema',
  },
  fr: {
    'block.collect': 'ramasser',
    'test.at gem': 'sur une gemme',
    'run.noGem': '{block} ne trouve pas de gemme ici.',
    'run.gemLeft': 'Ton programme laisse une gemme ici.',
    'item.gem': 'gemme',
  },
  pt: {
    'block.collect': 'coletar',
    'test.at gem': 'há uma joia',
    'run.noGem': '{block} não encontra nenhuma joia aqui.',
    'run.gemLeft': 'Seu programa deixa uma joia aqui.',
    'item.gem': 'joia',
  },
  ar: {
    'block.collect': 'اجمع',
    'test.at gem': 'توجد جوهرة',
    'run.noGem': 'لا تجد {block} جوهرة هنا.',
    'run.gemLeft': 'يترك برنامجك جوهرة هنا.',
    'item.gem': 'جوهرة',
  },
  zh: {
    'block.collect': '收集',
    'test.at gem': '这里有宝石',
    'run.noGem': '{block}在这里找不到宝石。',
    'run.gemLeft': '你的程序漏掉了这里的宝石。',
    'item.gem': '宝石',
  },
  hi: {
    'block.collect': 'उठाओ',
    'test.at gem': 'यहाँ रत्न है',
    'run.noGem': '{block} को यहाँ कोई रत्न नहीं मिलता।',
    'run.gemLeft': 'तुम्हारा प्रोग्राम यहाँ एक रत्न छोड़ देता है।',
    'item.gem': 'रत्न',
  },
};
