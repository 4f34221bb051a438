apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: degoya
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: degoya
