import * as reka from "reka-ui";
import { register, show } from "./kit/vue.js";

// The library has no CSS of its own.
document.head.insertAdjacentHTML(
  "beforeend",
  `<style>
  label { display: block; margin-top: 16px } .box { display: inline-flex; gap: 2px; padding: 6px; border: 1px solid }
  .slider { position: relative; display: flex; align-items: center; width: 200px; height: 20px } .track { flex: 1; height: 4px; background: gray }
  .thumb { display: block; width: 20px; height: 20px; background: black } .switch { display: flex; width: 42px; height: 24px }
  .switch [data-state=checked] { translate: 14px }</style>`,
);
const segments = (label, kind, stored, parts = "segments", more = "") => `<label for="${label}">${label}</label>
  <${kind}Root id="${label}" v-slot="{ segments }" class="box" @update:model-value="model.${label} = ${stored}">
    <${kind}Input v-for="item in ${parts}" :part="item.part" ${more}>{{ item.value }}</${kind}Input>
    ${more && `– <${kind}Input v-for="item in segments.end" :part="item.part" type="end">{{ item.value }}</${kind}Input>`}
  </${kind}Root>`;
const template = `${segments("Delivery", "DateField", "String($event)")}
  ${segments("Start", "TimeField", "String($event).slice(0, 5)")}
  ${segments("Stay", "DateRangeField", "[String($event.start), String($event.end)]", "segments.start", 'type="start"')}
  <NumberFieldRoot id="Price" :default-value="5" :step="0.5" @update:model-value="model.Price = $event"><label for="Price">Price</label>
    <NumberFieldDecrement>-</NumberFieldDecrement><NumberFieldInput /><NumberFieldIncrement>+</NumberFieldIncrement></NumberFieldRoot>
  <label>Volume</label>
  <SliderRoot class="slider" :default-value="[20]" @update:model-value="model.Volume = $event[0]"><SliderTrack class="track" /><SliderThumb class="thumb" aria-label="Volume" /></SliderRoot>
  <label for="wrap">Gift wrap</label>
  <SwitchRoot id="wrap" class="switch" @update:model-value="model['Gift wrap'] = $event"><SwitchThumb class="thumb" /></SwitchRoot>
  <p><button>Save</button></p>`;
const used = Object.entries(reka).filter(([name]) => template.includes(`<${name}`));
show({ "": { template, model: {} } }, (app) => register(app, Object.fromEntries(used)));
