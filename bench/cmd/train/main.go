// Command train fits the model of main content and page type to all the sets of package corpus.
//
//	go run ./cmd/train -corpus DIR -o ../internal/page/meaning/learned/model.bin
//	go run ./cmd/train -corpus DIR -held-out MODELS
//
// The first form makes the embedded model. The second makes one model for each fold of the
// sites, trained without that fold, for the benchmarks to score with.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"slices"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/train"
)

func main() {
	dir := flag.String("corpus", "", "the `folder` of the sets")
	output := flag.String("o", "", "write the model trained on all pages to this `file`")
	heldOut := flag.String("held-out", "", "write a model for each fold to this `folder`")
	flag.Parse()
	if err := run(*dir, *output, *heldOut); err != nil {
		log.Fatal(err)
	}
}

func run(dir, output, heldOut string) error {
	if output == "" && heldOut == "" {
		return errors.New("say where to write with -o or -held-out")
	}
	var pages []*corpus.Page
	for _, set := range corpus.Sets {
		own, err := set.Load(dir)
		if err != nil {
			return err
		}
		pages = append(pages, own...)
	}
	var samples []*train.Sample
	for _, page := range pages {
		prepared, err := train.Prepare(page)
		if err != nil {
			return err
		}
		samples = append(samples, prepared...)
	}
	if output != "" {
		if err := fit(samples, output); err != nil {
			return err
		}
	}
	if heldOut == "" {
		return nil
	}
	if err := os.MkdirAll(heldOut, 0o700); err != nil {
		return err
	}
	for fold := range corpus.Folds {
		others := slices.DeleteFunc(slices.Clone(samples), func(s *train.Sample) bool { return s.Fold(corpus.Folds) == fold })
		if err := fit(others, corpus.ModelPath(heldOut, fold)); err != nil {
			return err
		}
	}
	return nil
}

func fit(samples []*train.Sample, path string) error {
	data := train.Fit(samples).Encode()
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	log.Printf("%s: %d samples, %d bytes", path, len(samples), len(data))
	return os.Rename(path+".new", path)
}
