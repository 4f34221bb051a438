# kubectl apply -k deploy. It needs two Secrets: see docs/operator/README.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - kubernetes/deployment.yaml
  - kubernetes/service.yaml
  - kubernetes/disruption-budget.yaml

images:
  - name: degoya
    newName: degoya # Where you pushed it.
    newTag: 0.3.0

configMapGenerator:
  - name: degoya-proxy
    files:
      - proxy/nginx.conf
      - listen.conf=proxy/https.conf
    literals:
      - replicas.conf=server 127.0.0.1:8000;
