// Puts `replacement` in the place of every method and getter of the built-ins, after keeping the few that the page needs.
{
  const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = Object;
  const later = setTimeout.bind(window);
  const show = getOwnPropertyDescriptor(Node.prototype, "textContent").set.bind(out);
  go.onclick = () => later(() => show("Clicked"), 200);

  const names = `Object Array Promise String RegExp Map Set WeakMap WeakSet WeakRef Date Function Element Node Document HTMLElement
    HTMLInputElement HTMLSelectElement EventTarget Event MutationObserver MutationRecord NodeList TreeWalker Performance`;
  const owners = [JSON, Reflect, Math, window, getPrototypeOf([].values())];
  for (const name of names.split(/\s+/)) owners.push(window[name], window[name].prototype);
  const jobs = [];
  for (const owner of owners) {
    for (const key of Reflect.ownKeys(owner)) {
      const member = getOwnPropertyDescriptor(owner, key);
      if (member.configurable && (member.get || typeof member.value === "function")) {
        jobs.push({ owner, key, now: member.get ? { get: replacement } : { value: replacement } });
      }
    }
  }
  for (const key of ["toJSON", "then"]) jobs.push({ owner: Object.prototype, key, now: { value: replacement } });
  for (let i = 0; i < jobs.length; i++) defineProperty(jobs[i].owner, jobs[i].key, jobs[i].now);
}
