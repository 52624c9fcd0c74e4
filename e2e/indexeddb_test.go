package e2e

import (
	"testing"

	"example.com/porthole"
)

// databasePage keeps its login in IndexedDB, beside a cache that is too large to keep, and says what it finds there.
const databasePage = `<p id=found></p><button onclick="signIn()">Enter</button><button onclick="signOut()">Leave</button><script>
const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
const opening = indexedDB.open("auth", 7);
opening.onupgradeneeded = () => {
	opening.result.createObjectStore("users", { keyPath: "id", autoIncrement: true }).createIndex("byName", ["name", "team"]);
	opening.result.createObjectStore("keys");
	opening.result.createObjectStore("cache");
};
const store = (name) => opening.result.transaction(name, "readwrite").objectStore(name);
async function signIn() {
	const key = await crypto.subtle.generateKey({ name: "HMAC", hash: "SHA-256" }, true, ["sign"]);
	const user = { name: "Ada", team: "x", since: new Date(5), roles: new Map([["admin", new Set([1n])]]), salt: Uint16Array.of(300), photo: new File(["face"], "a.png") };
	user.self = user;
	await Promise.all([store("users").add(user), store("keys").put(key, [new Date(9), "k"]), store("cache").put(new ArrayBuffer(3e6), 1)].map(done));
	await show();
}
async function signOut() { await done(store("users").clear()); await show() }
async function show() {
	const u = await done(store("users").index("byName").get(["Ada", "x"])), key = await done(store("keys").get([new Date(9), "k"]));
	found.textContent = u ? ["user", u.id, +u.since, u.roles.get("admin").has(1n), u.salt[0], u.photo.name, await u.photo.text(), u.self === u, key.algorithm.hash.name].join(" ") : "nobody";
}
opening.onsuccess = show;
</script>`

func TestProfileKeepsALoginThatIsInIndexedDB(t *testing.T) {
	t.Parallel()
	const user = "user 1 5 true 300 a.png face true SHA-256"
	url, options := serve(t, site{"/": databasePage}), porthole.Options{Profile: sessionID(t)}
	// visit opens the page in a new browser, where it must come to show a text, and takes the steps.
	visit := func(shows string, steps ...porthole.Step) (notes string) {
		client := newClient(t, options)
		notes = mapURL(t, client, url).Text
		result, err := client.Act(t.Context(), porthole.ActRequest{Steps: append([]porthole.Step{{Do: "wait", Value: shows}}, steps...)})
		if err != nil || !result.OK {
			t.Fatalf("%+v %v", result, err)
		}
		if err := client.Close(); err != nil {
			t.Fatal(err)
		}
		return notes
	}
	elsewhere := porthole.Step{Do: "goto", Value: serve(t, site{"/": "<h1>Elsewhere</h1>"})}
	wantNoText(t, visit("nobody", porthole.Step{Do: "click", Target: "Enter"}, porthole.Step{Do: "wait", Value: user}, elsewhere), "IndexedDB")
	wantText(t, visit(user, porthole.Step{Do: "click", Target: "Leave"}, porthole.Step{Do: "wait", Value: "nobody"}), "could not keep all of this site's IndexedDB")
	visit("nobody")
}
