import type { Translations } from '../../world/world';

/** Model-translated. */
export const translations: Translations = {
  es: {
    'block.plant': 'plantar',
    'test.at soil': 'hay tierra',
    'test.at sprout': 'hay un brote',
    'run.noSoil': '{block} no encuentra tierra libre aquí.',
    'run.soilLeft': 'Tu programa deja esta tierra sin plantar.',
    'item.soil': 'tierra',
    'item.sprout': 'brote',
  },
  fr: {
    'block.plant': 'planter',
    'test.at soil': 'sur de la terre',
    'test.at sprout': 'sur une pousse',
    'run.noSoil': '{block} ne trouve pas de terre libre ici.',
    'run.soilLeft': 'Ton programme ne plante rien dans cette terre.',
    'item.soil': 'terre',
    'item.sprout': 'pousse',
  },
  pt: {
    'block.plant': 'plantar',
    'test.at soil': 'há terra',
    'test.at sprout': 'há um broto',
    'run.noSoil': '{block} não encontra terra livre aqui.',
    'run.soilLeft': 'Seu programa deixa esta terra sem plantar.',
    'item.soil': 'terra',
    'item.sprout': 'broto',
  },
  ar: {
    'block.plant': 'ازرع',
    'test.at soil': 'توجد تربة',
    'test.at sprout': 'توجد نبتة',
    'run.noSoil': 'لا تجد {block} تربة خالية هنا.',
    'run.soilLeft': 'يترك برنامجك هذه التربة دون زراعة.',
    'item.soil': 'تربة',
    'item.sprout': 'نبتة',
  },
  zh: {
    'block.plant': '播种',
    'test.at soil': '这里有空地',
    'test.at sprout': '这里有嫩芽',
    'run.noSoil': '{block}在这里找不到可以种的空地。',
    'run.soilLeft': '你的程序没有在这块空地上播种。',
    'item.soil': '空地',
    'item.sprout': '嫩芽',
  },
  hi: {
    'block.plant': 'बीज बोओ',
    'test.at soil': 'यहाँ मिट्टी है',
    'test.at sprout': 'यहाँ अंकुर है',
    'run.noSoil': '{block} को यहाँ खाली मिट्टी नहीं मिलती।',
    'run.soilLeft': 'तुम्हारा प्रोग्राम इस मिट्टी में बीज नहीं बोता।',
    'item.soil': 'मिट्टी',
    'item.sprout': 'अंकुर',
  },
};
