package porthole_test

import (
	"context"
	"fmt"
	"log"

	"example.com/porthole"
)

func ExampleClient_Handoff() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	result, err := client.Handoff(ctx, porthole.HandoffRequest{Reason: "Sign in to your account"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Open", result.URL)
	for result.Waiting() {
		if result, err = client.Handoff(ctx, porthole.HandoffRequest{}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(result.Changes)
}

// A hand-off that nobody takes up can be withdrawn, which ends its link.
func ExampleClient_Handoff_cancel() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	for _, request := range []porthole.HandoffRequest{{Reason: "Sign in to your account"}, {Cancel: true}} {
		result, err := client.Handoff(context.Background(), request)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Status, result.URL != "")
	}
	// Output:
	// waiting true
	// canceled false
}
