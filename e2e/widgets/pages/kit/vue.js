import { createApp } from "vue";

/** Mounts the example that the address names: a template with its data, of which `model` is what a job is judged by. */
export function show(examples, setUp = () => {}) {
  const { template, ...data } = examples[window.example];
  const app = createApp({ template, data: () => ({ model: null, ...data }) });
  setUp(app);
  const root = app.mount("#app");
  window.state = () => JSON.parse(JSON.stringify(root.model ?? null));
}

/** Makes components known to the templates, by name. */
export function register(app, components) {
  for (const [name, component] of Object.entries(components)) app.component(name, component);
}
